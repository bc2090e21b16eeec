export function browserName(): string {
  if (import.meta.env.FIREFOX) return 'Firefox';
  const { brands = [] } = (navigator as { userAgentData?: { brands: { brand: string }[] } }).userAgentData ?? {};
  // The list also has a made-up "Not A Brand".
  return brands.find(({ brand }) => !/Chromium|Brand/.test(brand))?.brand ?? 'Chromium';
}
