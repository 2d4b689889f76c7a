- word: owl
  hint: null
- word: cod
  hint: ~
