export default {
  compatibilityDate: '2026-12-01',
  devtools: { enabled: false },
  telemetry: false,
  nitro: { compressPublicAssets: true },
};
