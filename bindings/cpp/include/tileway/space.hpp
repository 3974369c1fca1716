// Transforms and shapes.
#pragma once

#include "names.hpp"

namespace tileway {

/// A node's place in its scene, as Cocos's AffineTransform: (x, y) goes to (a x + c y + tx, b x + d y + ty).
struct Transform : TilewayTransform {
    /// It changes nothing.
    Transform() : TilewayTransform{1, 0, 0, 1, 0, 0} {}

    /// From anything with the fields a, b, c, d, tx and ty, such as `node->getNodeToWorldAffineTransform()`.
    template <class Affine, class = decltype(std::declval<Affine>().tx)>
    Transform(const Affine& it) : TilewayTransform{it.a, it.b, it.c, it.d, it.tx, it.ty} {}

    /// It scales, turns from x towards y, and then moves. Its bits are the same everywhere.
    static Transform of(Point position, double degrees = 0, double scale_x = 1, double scale_y = 1) {
        return detail::ask<TilewayTransform>(tileway_transform_of, position.x, position.y, degrees, scale_x, scale_y);
    }

    /// This one, and after it the parent's.
    Transform then(const Transform& parent) const {
        Transform both = *this;
        detail::must(tileway_transform_then(&both, &parent));
        return both;
    }
};

/// A figure in pixels: `Shape::circle(20).at({96, 64})`.
class Shape {
public:
    /// `anchor` is the point of the box that lies at zero, as a share of each side.
    static Shape rectangle(double width, double height, Point anchor = {0.5, 0.5}) {
        return {ShapeKind::rectangle, {width, height}, anchor, {}};
    }
    static Shape ellipse(double width, double height, Point anchor = {0.5, 0.5}) {
        return {ShapeKind::ellipse, {width, height}, anchor, {}};
    }
    static Shape circle(double radius) { return ellipse(2 * radius, 2 * radius); }
    /// It may be concave.
    static Shape polygon(std::vector<Point> points) { return {ShapeKind::polygon, {}, {}, std::move(points)}; }
    /// It has no inside. Where it runs along the side of a cell, it is a thin wall.
    static Shape polyline(std::vector<Point> points) { return {ShapeKind::polyline, {}, {}, std::move(points)}; }

    Shape at(Point position) const { return transformed(Transform::of(position)); }
    Shape transformed(const Transform& by) const {
        Shape moved = *this;
        moved.transform_ = transform_.then(by);
        return moved;
    }

    /// A line to draw it with. That of a closed shape ends where it starts.
    std::vector<Point> outline() const {
        return detail::list_of(detail::ask<TilewayPoints>(tileway_shape_outline, raw()), detail::point_of);
    }

    /// It, for the C interface.
    detail::Argument<TilewayShape> raw() const {
        detail::Argument<TilewayShape> c;
        c.value.kind = detail::c_whole(kind_);
        c.value.width = size_.x;
        c.value.height = size_.y;
        c.value.anchor = detail::c_point(anchor_);
        c.value.transform = static_cast<const TilewayTransform&>(transform_);
        c.fill(c.value.points, points_, detail::c_point);
        return c;
    }

private:
    Shape(ShapeKind kind, Point size, Point anchor, std::vector<Point> points)
        : kind_(kind), size_(size), anchor_(anchor), points_(std::move(points)) {}

    ShapeKind kind_;
    Point size_, anchor_;
    std::vector<Point> points_;
    Transform transform_;
};

/// Names an obstacle of one map. None is given twice.
enum class ObstacleId : std::uint32_t {};

/// A shape that blocks until it is moved or removed.
struct Obstacle {
    ObstacleId id;
    std::vector<Point> outline;
};

namespace detail {

inline std::vector<Point> outline_of(const TilewayObstacle& c) { return list_of(c.outline, point_of); }
inline Obstacle obstacle_of(const TilewayObstacle& c) { return {static_cast<ObstacleId>(c.id), outline_of(c)}; }

} // namespace detail
} // namespace tileway
