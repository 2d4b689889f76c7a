const word_list = ['owl', 'cod', 'elk'];
const colours = ['red', 'blue'];
