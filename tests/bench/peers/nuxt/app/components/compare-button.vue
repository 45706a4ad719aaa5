<script setup>
defineProps({ name: String });
const isPressed = ref(false);
</script>

<template>
  <button type="button" class="button" :aria-pressed="isPressed" @click="isPressed = !isPressed">
    Compare <span class="visually-hidden">{{ name }}</span>
  </button>
</template>
