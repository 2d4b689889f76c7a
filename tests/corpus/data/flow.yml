title: Fruit
words: [apple, banana,
  cherry, date]
