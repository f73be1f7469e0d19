declare module "virtual:python" {
  const addresses: import("./messages.ts").Addresses;
  export default addresses;
}

declare module "virtual:python/catalogue" {
  /** The shipped systems by language, as python/bidsys_studio/catalogue.py describes them. */
  const catalogue: Record<import("../state/language.ts").Language, import("./views.ts").ShippedSystem[]>;
  export default catalogue;
}
