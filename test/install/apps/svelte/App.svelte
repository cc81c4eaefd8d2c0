<script lang="ts">
  import 'fx-elements/hyperspace';
  import 'fx-elements/types/svelte';
  import { onMount } from 'svelte';

  const { speed }: { speed?: number } = $props();
  const colors = ['red', 'rgb(0, 255, 0)'];
  let warp = $state(false);
  let status = $state('');
  onMount(() => (status = 'hydrated'));
</script>

<main>
  <fx-hyperspace
    warp-on="hold"
    star-size={3}
    {colors}
    {warp}
    {speed}
    onfx-warp={(event) => (status = `warp ${event.warp}`)}
  >
    <h1>Launch day</h1>
  </fx-hyperspace>
  <button onclick={() => (warp = !warp)}>Warp</button>
  <output>{status}</output>
</main>
