// Creator writes this module's declarations into each project, so its package of types lacks them.

declare module "cc/env" {
  export const HTML5: boolean;
  export const ANDROID: boolean;
  export const WECHAT: boolean;
}
