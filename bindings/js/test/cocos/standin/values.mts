// The plain values of `cc`.

export class Vec3 {
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}

  static transformMat4(out: Vec3, { x, y }: Vec3, { m00, m05, m12, m13 }: Matrix): Vec3 {
    return out.set(m00 * x + m12, m05 * y + m13);
  }

  set(x: number | Vec3, y = 0, z = 0): this {
    Object.assign(this, typeof x === "number" ? { x, y, z } : x);
    return this;
  }

  clone(): Vec3 {
    return new Vec3().set(this);
  }
}

/** Nothing is turned. */
export type Matrix = Record<"m00" | "m01" | "m04" | "m05" | "m12" | "m13", number>;

export class Size {
  constructor(
    public width = 0,
    public height = 0,
  ) {}
}

export class Color {
  constructor(
    public r = 0,
    public g = 0,
    public b = 0,
    public a = 255,
  ) {}
}
