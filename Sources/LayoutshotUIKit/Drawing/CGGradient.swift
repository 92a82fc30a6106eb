import Foundation
import LayoutshotDisplay

/// What `colors as CFArray` makes.
public typealias CFArray = [Any]

/// Every colour here is sRGB, so a space only says how many components a colour has.
public final class CGColorSpace: Sendable {
    public static let sRGB: String = "kCGColorSpaceSRGB"

    public let numberOfComponents: Int

    init(components: Int) { numberOfComponents = components }

    public convenience init?(name: String) { self.init(components: 3) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(components: 3) }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(components: 1) }

extension CGColor {
    public init?(colorSpace space: CGColorSpace, components parts: UnsafePointer<CGFloat>) {
        guard space.numberOfComponents == 3 else {
            self.init(gray: parts[0], alpha: parts[1])
            return
        }
        self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
    }

    public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }
}

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let drawsBeforeStartLocation: Self = .init(rawValue: 1)
    public static let drawsAfterEndLocation: Self = .init(rawValue: 2)
}

public final class CGGradient: Sendable {
    let stops: [GradientStop]

    public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        let known: [CGColor] = colors.compactMap { $0 as? CGColor }
        guard !known.isEmpty else { return nil }
        let places: [CGFloat] = known.indices.map { locations?[$0] ?? CGFloat($0) / CGFloat(max(1, known.count - 1)) }
        let order: [Int] = known.indices.sorted { places[$0] < places[$1] }
        stops = .init(order.map { known[$0] }, at: order.map { places[$0] })
    }

    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents parts: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors: [CGColor] = (0..<max(0, count)).compactMap {
            CGColor(colorSpace: space, components: parts + $0 * (space.numberOfComponents + 1))
        }
        self.init(colorsSpace: space, colors: colors as CFArray, locations: locations)
    }
}

extension CGContext {
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        let length: CGFloat = hypot(end.x - start.x, end.y - start.y)
        let box: CGRect = boundingBoxOfClipPath
        guard length > 0, !box.isEmpty else { return }
        // A band across the line, long and wide enough to cover all that can be seen.
        let far: CGFloat = hypot(box.midX - start.x, box.midY - start.y) + box.width + box.height + length
        let from: CGFloat = options.contains(.drawsBeforeStartLocation) ? -far : 0
        let to: CGFloat = options.contains(.drawsAfterEndLocation) ? far : length
        let along = CGAffineTransform(translationX: start.x, y: start.y).rotated(
            by: atan2(end.y - start.y, end.x - start.x))
        let band: Path = Path(rectangle: CGRect(x: from, y: -far, width: to - from, height: 2 * far)).applying(along)
        add([
            .group([.fill(Path(rectangle: box), .linear(gradient.stops, from: start, to: end))], clip: band, opacity: 1)
        ])
    }

    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        if startCenter != endCenter {
            Host.current.warnOfNoEffect("a radial gradient's startCenter", hint: "both circles lie around endCenter")
        }
        let outer: CGFloat = max(startRadius, endRadius)
        guard outer > 0, !boundingBoxOfClipPath.isEmpty else { return }
        func circle(_ radius: CGFloat) -> Path {
            Path(ellipseIn: CGRect(origin: endCenter, size: .zero).insetBy(dx: -radius, dy: -radius))
        }
        let grows: Bool = startRadius <= endRadius
        let stops: [GradientStop] = gradient.stops.map {
            GradientStop($0.color, at: (startRadius + (endRadius - startRadius) * $0.location) / outer)
        }
        let fillsOutside: Bool = options.contains(grows ? .drawsAfterEndLocation : .drawsBeforeStartLocation)
        let fillsInside: Bool = options.contains(grows ? .drawsBeforeStartLocation : .drawsAfterEndLocation)
        var area: Path =
            fillsOutside ? Path(rectangle: boundingBoxOfClipPath.union(circle(outer).bounds)) : circle(outer)
        if !fillsInside { area = area.cutting(circle(min(startRadius, endRadius))) }
        add([.fill(area, .radial(grows ? stops : stops.reversed(), center: endCenter, radius: outer))])
    }
}
