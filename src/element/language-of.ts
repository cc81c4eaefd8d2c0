import { ancestorsOf } from './ancestors.js';

/** The nearest `lang` attribute, through slots and shadow roots. It need not be a valid language tag. */
export function languageOf(element: Element): string {
  const owner = [element, ...ancestorsOf(element)].find((each) => each.hasAttribute('lang'));
  return owner?.getAttribute('lang') ?? '';
}
