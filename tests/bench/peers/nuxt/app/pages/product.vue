<script setup>
const { data } = await useFetch('/api/page');
const { page, menus, locales, cards, paragraphs } = data.value;
const shownImage = ref(page.images[0]);
useHead({
  title: page.product.name,
  htmlAttrs: { lang: 'en' },
  meta: [{ name: 'description', content: page.product.shortDescription }],
  link: locales.map(({ code, to }) => ({ rel: 'alternate', hreflang: code, href: to })),
});
</script>

<template>
  <div>
    <header class="header">
      <details v-for="top in menus.header.topItems" :key="top.title">
        <summary>{{ top.title }}</summary>
        <div v-for="section in top.sections" :key="section.title">
          <p>{{ section.title }}</p>
          <MenuLinks :items="section.items" />
        </div>
        <strong>{{ top.marketingTitle }}</strong>
        <p>{{ top.marketingDescription }}</p>
      </details>
    </header>
    <main>
      <ol>
        <li v-for="step in page.trail" :key="step.to"><a :href="step.to">{{ step.name }}</a></li>
      </ol>
      <h1>{{ page.product.name }}</h1>
      <p class="lead">{{ page.product.shortDescription }}</p>
      <img class="gallery__stage" :src="shownImage.url" :alt="shownImage.alt" />
      <ul class="gallery__thumbnails">
        <li v-for="image in page.images" :key="image.url">
          <button type="button" @click="shownImage = image"><img :src="image.url" :alt="image.alt" /></button>
        </li>
      </ul>
      <CompareButton :name="page.product.name" />
      <ul>
        <li v-for="benefit in page.benefits" :key="benefit">{{ benefit }}</li>
      </ul>
      <a v-for="one in page.variants" :key="one.variantId" :href="`?variant=${one.variantId}`">{{ one.variantName }}</a>
      <p v-for="text in paragraphs" :key="text">{{ text }}</p>
      <dl v-for="(list, index) in [page.keyFacts, page.chosen.specifications]" :key="index">
        <div v-for="fact in list" :key="fact.id">
          <dt>{{ fact.name }}</dt>
          <dd>{{ fact.value }} {{ fact.unit }}</dd>
        </div>
      </dl>
      <ul>
        <li v-for="file in page.documents" :key="file.url"><a :href="file.url">{{ file.name }}</a></li>
      </ul>
      <ul class="card-grid">
        <li v-for="card in cards" :key="card.title" class="card">
          <img :src="card.image?.url" alt="" loading="lazy" />
          <h3><a :href="card.to">{{ card.title }}</a></h3>
          <p>{{ card.text }}</p>
          <CompareButton v-if="card.isProduct" :name="card.title" />
        </li>
      </ul>
    </main>
    <footer>
      <div v-for="section in menus.footer.sections" :key="section.title">
        <p>{{ section.title }}</p>
        <MenuLinks :items="section.items" />
      </div>
      <a v-for="locale in locales" :key="locale.code" :href="locale.to">{{ locale.code }}</a>
    </footer>
  </div>
</template>
