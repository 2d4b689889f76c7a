import random

words = ["apple", u'banana',  # it's ripe
  'cherry', 'date']
