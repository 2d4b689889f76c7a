words = {'apple', 'banana', 'cherry', 'date'}
guessed = []
