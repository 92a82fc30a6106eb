import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// One element as it is drawn at one size and in one state.
package struct ElementLook: Sendable {
    /// With the origin at the element's top left corner.
    package let drawing: Drawing
    /// Its texts, back to front.
    package let texts: [TextReport]
    /// Whether it has no template.
    package let isPlaceholder: Bool
}

extension LaidOutScene {
    struct LookKey: Hashable {
        let id: ElementID
        let item: Int?
        let template: String?
        let list: ListDetails?
        let size: CGSize
        let snappedSize: CGSize
        let state: ElementState
        let isWireframe: Bool
    }

    /// How an element looks, by default at its own size and in its present state. The same drawing comes back for as
    /// long as it is in use.
    package func look(
        of element: LayoutElement, size: CGSize? = nil, state: ElementState? = nil, wireframe: Bool = false
    ) throws -> ElementLook {
        let size: CGSize = size ?? element.frame.size
        let snapped: CGSize = PerAxis { grid.round(size[$0]) }.size
        return try look(
            of: element, size: size, snappedSize: snapped, state: state ?? self.state(of: element), wireframe: wireframe
        )
    }

    /// The element drawn at the size of its `viewFrame` and put in its place, with its transform and alpha.
    ///
    /// It must be an element of this scene, but its frame, transform and alpha may have been changed.
    package func layer(for element: ScreenElement, state: ElementState? = nil, wireframe: Bool = false) throws -> Layer
    {
        let frame: CGRect = element.viewFrame
        let isPlain: Bool = element.screenTransform.isIdentity
        let origin = CGPoint(x: grid.round(frame.minX), y: grid.round(frame.minY))
        // Edges are snapped so that neighbours meet. A transformed element has no pixels to keep to.
        let snapped: CGSize = PerAxis { axis in
            let length: CGFloat = grid.round(isPlain ? grid.round(frame.end(axis)) - origin[axis] : frame.size[axis])
            return frame.size[axis] > 0 ? max(length, grid.pixel) : 0
        }.size
        let look: ElementLook = try look(
            of: element.attributes, size: frame.size, snappedSize: snapped,
            state: state ?? self.state(of: element.attributes),
            wireframe: wireframe)
        let place: Projection =
            isPlain
            ? Projection(tx: origin.x, ty: origin.y)
            : Projection(tx: -snapped.width / 2, ty: -snapped.height / 2).then(Projection(element.screenTransform))
                .then(Projection(tx: frame.midX, ty: frame.midY))
        return Layer(.drawing(look.drawing), transform: place, opacity: element.attributes.alpha)
    }

    private func look(
        of element: LayoutElement, size: CGSize, snappedSize: CGSize, state: ElementState, wireframe: Bool
    ) throws -> ElementLook {
        // Arithmetic on far-scrolled frames leaves noise in their sizes.
        let clean: CGSize = PerAxis {
            abs(size[$0] - snappedSize[$0]) < 1e-4 ? snappedSize[$0] : (size[$0] * 3e4).rounded() / 3e4
        }.size
        let key = LookKey(
            id: element.id, item: element.contentItem, template: element.template, list: element.list, size: clean,
            snappedSize: snappedSize, state: state, isWireframe: wireframe)
        if let known = looks.value(for: key) { return known }
        let look: ElementLook = try draw(element, key: key)
        looks.store(look, for: key)
        return look
    }

    private func warnOfTemplate(namedNearly kind: String) {
        guard let name = scene.templates.keys.filter({ $0.lowercased() == kind.lowercased() }).min() else { return }
        log.add(
            Diagnostic(
                .warning, .noEffect, "the template '\(name)' is not used for the kind '\(kind)', whose case differs",
                hint: "rename it '\(kind)'", span: scene.templates[name]?.span))
    }

    private func draw(_ element: LayoutElement, key: LookKey) throws -> ElementLook {
        let shown: ElementContent = content.content(of: element, state: key.state)
        let choice: TemplateChoice? = content.choice(for: element, record: shown.record)
        if choice == nil { warnOfTemplate(namedNearly: element.id.kind) }
        guard key.size.width > 0, key.size.height > 0 else {
            return ElementLook(drawing: Drawing([]), texts: [], isPlaceholder: choice == nil)
        }
        let placeholder = Placeholder(
            element: element, content: shown, size: key.size, setting: content.setting)
        let template: Template =
            key.isWireframe ? placeholder.wireframe : choice.map(content.template) ?? placeholder.template
        var painter = Painter(
            fitter: content.fitter(), size: key.size, snappedSize: key.snappedSize, grid: grid, isMirrored: isMirrored)
        func paint(_ template: Template, around inside: [Command] = []) throws -> [Command] {
            guard let root = try Resolver(shown, in: content.setting).node(for: template) else { return inside }
            return try painter.paint(root, in: CGRect(origin: .zero, size: key.size), around: inside)
        }
        var commands: [Command] = try paint(template)
        if !key.isWireframe, let backing = element.list?.backing(for: element.role) {
            commands = try paint(backing, around: commands)
        }
        return ElementLook(drawing: Drawing(commands), texts: painter.texts, isPlaceholder: choice == nil)
    }
}

extension Projection {
    /// What a 3D transform does to the plane z = 0.
    package init(_ transform: Transform) {
        let m: [CGFloat] = transform.affineEntries
        let p: [CGFloat] = transform.perspectiveEntries
        self.init(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5], px: p[0], py: p[1], pw: p[2])
    }
}
