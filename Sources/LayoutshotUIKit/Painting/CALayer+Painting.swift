import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// The parts of one layer's look.
@MainActor
extension CALayer {
    /// What a warning calls it.
    var debugName: String {
        view?.debugName ?? name ?? "a \(type(of: self))" + (nearestView.map { " in \($0.debugName)" } ?? "")
    }

    /// Back to front. Depth decides, and then the order of the array.
    var sublayersByDepth: [CALayer] {
        func depth(_ layer: CALayer) -> CGFloat { layer.zPosition + layer.transform.m43 }
        return children.allSatisfy { depth($0) == 0 } ? children : children.sorted { depth($0) < depth($1) }
    }

    /// Whether it is turned so far that its back shows. A flat mirror image still faces the viewer.
    var facesAway: Bool { !CATransform3DIsAffine(transform) && projectionToSuperlayer.determinant < 0 }

    var backgroundPaint: Paint? {
        guard let background else { return nil }
        let color: RGBA = view?.resolve(background) ?? background.currentValue
        return color.alpha > 0 ? .solid(color) : nil
    }

    func shape(in box: CGRect) -> RoundedBox {
        let corners: [CACornerMask] = [
            .layerMinXMinYCorner, .layerMaxXMinYCorner, .layerMaxXMaxYCorner, .layerMinXMaxYCorner,
        ]
        var radii: [CGFloat] =
            cornerRadius > 0 ? corners.map { maskedCorners.contains($0) ? cornerRadius : 0 } : [0, 0, 0, 0]
        let configured: [UICornerRadius?] = view?.cornerConfiguration.radii ?? []
        for (index, radius) in configured.enumerated() {
            if let radius {
                radii[index] = radius.isConcentric ? max(radius.length, concentricRadius(index)) : radius.length
            }
        }
        if configured.isEmpty { warnOfPinchedCorners(in: box) }
        return RoundedBox(
            box, radii: radii, curve: configured.isEmpty && cornerCurve == .circular ? .circular : .continuous)
    }

    /// What lies over its background and under its sublayers, in its bounds' coordinates.
    func ownContent(in context: PaintingContext, radii: [CGFloat]) throws -> [Command] {
        if compositingFilter != nil {
            Host.current.warnOfNoEffect(
                "the compositingFilter of \(debugName)", hint: "it is drawn over what is behind")
        }
        var commands: [Command] = content(
            in: RoundedBox(bounds, radii: radii, curve: cornerCurve == .circular ? .circular : .continuous))
        commands += contentsCommands()
        if hasOwnDrawing || needsDisplayOnBoundsChange { commands += drawn(scale: context.scale) { draw(in: $0) } }
        guard let view, type(of: view) != UIView.self else { return commands }
        let painted: [Command] = try view.paintContent(in: context)
        let custom: [Command] = drawn(scale: context.scale) { _ in
            view.traitCollection.performAsCurrent { view.draw(bounds) }
        }
        // An opaque view that draws has no transparency, so with no background it is black wherever it does not draw.
        if !custom.isEmpty, painted.isEmpty, children.isEmpty, view.isOpaque, background == nil {
            commands.append(.fill(Path(rectangle: bounds), .solid(.black)))
        }
        return commands + painted + custom
    }

    /// - Parameters:
    ///   - commands: Everything else that the layer draws, which casts the shadow unless there is a path for it.
    ///   - shift: From its bounds' coordinates to those of `commands`.
    ///   - shape: Its outline among `commands`.
    func shadow(under commands: [Command], shift: CGPoint, shape: RoundedBox) -> [Command] {
        guard shadowOpacity > 0, let color = shadowColor?.value.faded(to: Double(min(shadowOpacity, 1))),
            color.alpha > 0,
            shadowPath != nil || !commands.isEmpty
        else { return [] }
        let offset = CGPoint(x: shadowOffset.width, y: shadowOffset.height)
        // Core Animation's radius is the standard deviation.
        let blur: CGFloat = 2 * shadowRadius
        let cast: Command =
            shadowPath.map { .shadow(of: $0.path.moved(by: shift), color: color, offset: offset, blur: blur) }
            ?? .shadow(of: commands, color: color, offset: offset, blur: blur)
        guard masksToBounds else { return [cast] }
        // Clipping leaves only the part that lies under the layer itself.
        if case .solid(let cover) = backgroundPaint, cover.alpha >= 1 { return [] }
        return shape.filled(with: nil, under: [cast], clips: true)
    }

    private func drawn(scale: CGFloat, by draw: (CGContext) -> Void) -> [Command] {
        guard !bounds.isEmpty else { return [] }
        let context = CGContext(bounds: bounds, scale: scale)
        GraphicsStack.with(context) { draw(context) }
        return context.clippedCommands
    }

    /// The superlayer's radius at that corner, less the distance to it.
    private func concentricRadius(_ corner: Int) -> CGFloat {
        guard let superlayer else { return 0 }
        let outer: CGRect = superlayer.bounds
        let radius: CGFloat = min(superlayer.shape(in: outer).radii[corner], outer.width / 2, outer.height / 2)
        let from: CGPoint = outer.corners[corner]
        let to: CGPoint = untransformedFrame.corners[corner]
        return max(0, radius - max(abs(to.x - from.x), abs(to.y - from.y)))
    }

    private func warnOfPinchedCorners(in box: CGRect) {
        let side: CGFloat = min(box.width, box.height)
        guard cornerRadius > side * 0.65, side > 2, background != nil || borderWidth > 0 || masksToBounds else {
            return
        }
        Host.current.warnOfNoEffect(
            "the part of \(debugName)'s cornerRadius beyond half its shorter side",
            hint: "it is drawn as a capsule, where a phone may pinch its ends")
    }
}
