import 'fx-elements';

const tag = document.createElement(location.search.slice(1));
tag.paused = true;
document.body.append(tag);
