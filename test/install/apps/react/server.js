import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import App from './App.tsx';

export const render = () => renderToString(createElement(App));
