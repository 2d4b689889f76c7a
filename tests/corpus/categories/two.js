const Birds = ['owl', 'wren'];
const Fish = ['cod', 'eel'];
