apple
banana
cherry
date
