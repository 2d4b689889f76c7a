---
# Fruit
- apple
- "banana"  # ripe
- 'cherry'
- date
