// A stand-in for the module `cc/env`, as in a build for the web.

export const HTML5 = true;
export const ANDROID = false;
export const WECHAT = false;
