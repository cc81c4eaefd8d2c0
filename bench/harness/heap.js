async function takeSnapshot(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  return JSON.parse(chunks.join(''));
}

function codeBytes({ snapshot: { meta }, nodes }) {
  const [type, size] = ['type', 'self_size'].map((field) => meta.node_fields.indexOf(field));
  const code = meta.node_types[type].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += meta.node_fields.length)
    if (nodes[node + type] === code) bytes += nodes[node + size];
  return bytes;
}

/**
 * A thread's live objects with the contents of their array buffers. The compiled code among them
 * is also given apart, because it grows as functions become hot and is no leak.
 */
export async function measureHeap(session) {
  // Taking a snapshot collects all garbage.
  const codeMegabytes = codeBytes(await takeSnapshot(session)) / 1e6;
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  return { megabytes: (usedSize + backingStorageSize) / 1e6, codeMegabytes };
}
