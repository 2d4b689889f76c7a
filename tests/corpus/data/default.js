/* 'plum' */
export default [
  'apple', 'banana', // 'pear'
  'cherry', 'date'
];
