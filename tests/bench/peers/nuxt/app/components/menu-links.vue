<script setup>
defineProps({ items: Array });
</script>

<template>
  <ul>
    <li v-for="(item, index) in items" :key="index">
      <a :href="item.link?.to">{{ item.title }}</a>
      <MenuLinks v-if="item.items.length > 0" :items="item.items" />
    </li>
  </ul>
</template>
