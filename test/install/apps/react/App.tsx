'use client';

import { Hyperspace } from 'fx-elements/react/hyperspace';
import { useEffect, useState } from 'react';

const COLORS = ['red', 'rgb(0, 255, 0)'];

export default function App({ speed }: { speed?: number }) {
  const [warp, setWarp] = useState(false);
  const [status, setStatus] = useState('');
  useEffect(() => setStatus('hydrated'), []);
  return (
    <main>
      <Hyperspace
        warp-on="hold"
        star-size={3}
        colors={COLORS}
        warp={warp}
        speed={speed}
        onfx-warp={(event) => setStatus(`warp ${event.warp}`)}
      >
        <h1>Launch day</h1>
      </Hyperspace>
      <button onClick={() => setWarp(!warp)}>Warp</button>
      <output>{status}</output>
    </main>
  );
}
