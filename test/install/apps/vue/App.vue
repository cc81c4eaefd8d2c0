<script setup lang="ts">
import 'fx-elements/hyperspace';
import 'fx-elements/types/vue';
import { onMounted, ref } from 'vue';

defineProps<{ speed?: number }>();
const colors = ['red', 'rgb(0, 255, 0)'];
const warp = ref(false);
const status = ref('');
onMounted(() => (status.value = 'hydrated'));
</script>

<template>
  <main>
    <fx-hyperspace
      warp-on="hold"
      :star-size="3"
      :colors="colors"
      :warp="warp"
      :speed="speed"
      @fx-warp="status = `warp ${$event.warp}`"
    >
      <h1>Launch day</h1>
    </fx-hyperspace>
    <button @click="warp = !warp">Warp</button>
    <output>{{ status }}</output>
  </main>
</template>
