const quiz = [
  {question: 'What hoots?', options: ['owl', 'cod'], correctIndex: 0},
  {question: 'What swims?', options: ['owl', 'cod'], correctIndex: 1},
];
