// What a bundler's user writes as `import 'fx-elements/hyperspace'`.
import '../../dist/npm/hyperspace.js';
