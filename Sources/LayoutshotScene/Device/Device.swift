import Foundation
import LayoutshotLayout

/// Which way up a device is held.
public enum Orientation: String, CaseIterable, Hashable, Sendable {
    case portrait, landscape
}

/// A screen: a preset such as ``iPhone16``, or one of any size. Lengths are points.
public struct Device: Hashable, Sendable {
    /// What interrupts or surrounds the display.
    package enum Front: Hashable, Sendable {
        case plain, homeButton, notch, island, window
    }

    /// What it is called in file names and on the command line.
    public var name: String
    /// In portrait. In landscape the longer side is the width.
    public var size: CGSize
    /// Pixels to a point.
    public var scale: CGFloat
    /// The kind of device.
    public var idiom: Idiom
    /// In portrait. `leading` is the left edge, in either direction of reading.
    public var safeArea: Insets
    /// In landscape. `leading` is the left edge, in either direction of reading.
    public var landscapeSafeArea: Insets
    package var front: Front
    /// Of the display, for the bezel.
    package var cornerRadius: CGFloat

    /// The size when it is held one way or the other.
    public func size(in orientation: Orientation) -> CGSize {
        orientation == .landscape && !isMac && size.height > size.width
            ? CGSize(width: size.height, height: size.width) : size
    }

    /// A warning when the screen lies on its side already, and so keeps its shape however it is held.
    package func problemWithTurning(to orientation: Orientation, span: SourceSpan?) -> Diagnostic? {
        if isMac {
            return Diagnostic(
                .warning, .noEffect, "\(orientation.rawValue) has no effect on a Mac, whose window does not turn",
                hint: "give the window another size, as in mac-600x800, or use a `resize` step", span: span)
        }
        guard size.width > size.height else { return nil }
        return Diagnostic(
            .warning, .noEffect, "\(orientation.rawValue) has no effect on a device that is wider than it is tall",
            hint: "give the device its upright size, and use 'orientation: landscape' for the wide view", span: span)
    }

    /// The safe area when it is held one way or the other.
    public func safeArea(in orientation: Orientation) -> Insets {
        orientation == .landscape ? landscapeSafeArea : safeArea
    }

    /// UIKit's size classes. One rule gives those of every preset, and so serves for other sizes too.
    public func sizeClasses(in orientation: Orientation) -> (horizontal: SizeClass, vertical: SizeClass) {
        let size: CGSize = size(in: orientation)
        let isLow: Bool = idiom == .phone && size.width > size.height && size.height < 500
        return (size.width >= 680 && size.height >= 414 ? .regular : .compact, isLow ? .compact : .regular)
    }
}

extension Device {
    /// Creates a screen of any size, with the same safe area in both orientations. It is named like `320x480`.
    public init(
        width: CGFloat, height: CGFloat, scale: CGFloat = 2, safeArea: Insets = .zero, name: String? = nil,
        idiom: Idiom = .phone
    ) {
        self.init(
            name: name ?? "\(Scalar.text(width))x\(Scalar.text(height))", size: CGSize(width: width, height: height),
            scale: scale, idiom: idiom, safeArea: safeArea, landscapeSafeArea: safeArea, front: .plain, cornerRadius: 0)
    }
}
