import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('fx-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
