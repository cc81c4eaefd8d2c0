import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import App from './App.tsx';
import Links from './Links.tsx';

export const render = (path) => renderToString(createElement(path === '/links' ? Links : App));
