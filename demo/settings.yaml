# The demo company is invented. These secrets are public, and a real site refuses to start with any of them.
server:
  secret: demo-secret-that-everyone-knows-0000

company:
  name: Veldara
  portalName: myVeldara
  address: [Veldara AG, Werkstrasse 12, CH-6030 Ebikon]
  phone: +41 41 555 01 00
  email: info@example.com
  brand:
    logo: { file: logo.svg, onDark: logo-on-dark.svg, width: 148, height: 28 }
    icon: icon.svg

sites:
  tokens:
    wirepro-expo-2024: k7Qm2xVd9RtL4pWz
  pagePasswords:
    page-productronica-internal: fair-demo
    page-expo-internal-2024: expo-demo
  externalOrigins:
    harness: https://harness.example.com

editor:
  password: editor-demo

directory:
  tiles:
    wireFlow:
      address: https://wireflow.example.com
    directService:
      address: https://direct.example.com
      registrationAddress: https://direct.example.com/register?returnUrl={returnUrl}
    wireMaster:
      address: https://wiremaster.example.com
    masterData:
      address: https://masterdata.example.com
