import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import App from './App.tsx';

hydrateRoot(document.querySelector('#app'), createElement(App));
