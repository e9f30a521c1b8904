export * from "../generated/api.js";
export type * from "../generated/types.js";
