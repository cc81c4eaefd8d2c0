import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import App from './App.tsx';
import Links from './Links.tsx';

hydrateRoot(
  document.querySelector('#app'),
  createElement(location.pathname === '/links' ? Links : App),
);
