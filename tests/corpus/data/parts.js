const WORDS = ['apple', 'banana', 'cherry', 'date'];
const BODY = ['head', 'arm'];
