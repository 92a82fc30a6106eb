import Foundation
import LayoutshotLayout

/// The width and height of a picture in pixels.
public struct PixelSize: Hashable, Sendable {
    /// From 1 to 65,535.
    public var width: Int
    /// From 1 to 65,535.
    public var height: Int

    /// Creates a size.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package var text: String { "\(width)x\(height)" }
}

/// How a still or an animation is shown to others: its exact size, and what lies around the screen or the device.
public struct Presentation: Hashable, Sendable {
    /// The pixels of each file. The picture is scaled to fit and centred, never stretched. Nil leaves it to the scale.
    public var size: PixelSize?
    /// Behind the picture, with a margin. Nil is the scene's `backdrop` if a bezel is drawn.
    public var backdrop: Fill?
    /// Up to two lines above the picture, translated by the scene's strings. Nil is the scene's `caption` if a bezel is drawn.
    public var caption: String?

    /// Creates a presentation. The default adds nothing.
    public init(size: PixelSize? = nil, backdrop: Fill? = nil, caption: String? = nil) {
        self.size = size
        self.backdrop = backdrop
        self.caption = caption
    }

    /// With the scene's own backdrop and caption where this has none. An empty caption removes the scene's.
    package func completed(by scene: Scene, hasBezel: Bool) -> Presentation {
        Presentation(
            size: size, backdrop: backdrop ?? (hasBezel ? scene.backdrop : nil),
            caption: (caption ?? (hasBezel ? scene.caption : nil)).flatMap { $0.isEmpty ? nil : $0 })
    }

    /// Throws when a scale is given beside the size, which decides it.
    package func check(scale: CGFloat?) throws {
        guard scale != nil, size != nil else { return }
        throw LayoutshotError(.conflictingSize, "a size in pixels decides the scale", hint: "give one of the two")
    }
}

extension DiagnosticRule {
    package static let conflictingSize: Self = .init("conflicting-size")
    static let longCaption: Self = .init("long-caption")
}
