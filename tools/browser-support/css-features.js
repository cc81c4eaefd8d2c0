import { parse, walk } from 'css-tree';
import { findFeature, isKnownFeature } from './compat-data.js';

/** MDN lists these units by group. */
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

/** `context` has the declaration, rule and at-rule that hold the node. */
function featuresOf({ type, name, property, unit }, { declaration, rule, atrule }) {
  switch (type) {
    case 'Declaration':
      return `css.properties.${property}`;
    case 'Identifier':
      return declaration && `css.properties.${declaration.property}.${name}`;
    case 'Function':
      return findFeature('css.types', name);
    case 'Dimension':
      return `css.types.length.${UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`;
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return `css.selectors.${name}`;
    case 'NestingSelector':
      return 'css.selectors.nesting';
    case 'Atrule':
      return [`css.at-rules.${name}`, rule && 'css.selectors.nesting'];
    case 'Feature':
      return `css.at-rules.${atrule.name}.${name}`;
    case 'FeatureRange':
      return `css.at-rules.${atrule.name}.range_syntax`;
  }
}

/** The features that a style sheet, or a list of declarations, uses. */
export function cssFeatures(css) {
  const context = css.includes('{') ? 'stylesheet' : 'declarationList';
  const features = [];
  walk(parse(css, { context, parseCustomProperty: true }), function (node) {
    features.push(featuresOf(node, this));
  });
  return features.flat().filter((feature) => feature && isKnownFeature(feature));
}
