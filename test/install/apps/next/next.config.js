// Keeps the build from asking the registry for a newer Next.js. fx-elements needs no setting.
export default { experimental: { agentUpgrade: false } };
