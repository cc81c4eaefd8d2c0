import { Softbody } from 'fx-elements/react/softbody';
import { useEffect, useState } from 'react';

const STYLE = { padding: 12, borderRadius: 24, background: 'gold' };

export default function Links() {
  const [names, setNames] = useState(['go', 'motion', 'type']);
  const [status, setStatus] = useState('');
  useEffect(() => setStatus('hydrated'), []);
  return (
    <main>
      <Softbody
        obstacles="h2"
        style={{ height: 300 }}
        onfx-grab={(event) => setStatus(`grabbed ${event.element?.textContent}`)}
      >
        <h2>Say hello</h2>
        {names.map((name) => (
          <a key={name} slot="jelly" href={`#${name}`} style={STYLE}>
            {name}
          </a>
        ))}
      </Softbody>
      <button id="add" onClick={() => setNames(['illustration', ...names])}>
        Add
      </button>
      <button id="remove" onClick={() => setNames(names.slice(0, -1))}>
        Remove
      </button>
      <button id="reverse" onClick={() => setNames([...names].reverse())}>
        Reverse
      </button>
      <output>{status}</output>
    </main>
  );
}
