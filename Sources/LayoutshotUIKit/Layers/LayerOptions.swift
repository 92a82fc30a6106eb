// Core Animation names its choices with strings.

public struct CALayerContentsGravity: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let center: Self = .init(rawValue: "center")
    public static let top: Self = .init(rawValue: "top")
    public static let bottom: Self = .init(rawValue: "bottom")
    public static let left: Self = .init(rawValue: "left")
    public static let right: Self = .init(rawValue: "right")
    public static let topLeft: Self = .init(rawValue: "topLeft")
    public static let topRight: Self = .init(rawValue: "topRight")
    public static let bottomLeft: Self = .init(rawValue: "bottomLeft")
    public static let bottomRight: Self = .init(rawValue: "bottomRight")
    public static let resize: Self = .init(rawValue: "resize")
    public static let resizeAspect: Self = .init(rawValue: "resizeAspect")
    public static let resizeAspectFill: Self = .init(rawValue: "resizeAspectFill")
}

public struct CAGradientLayerType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let axial: Self = .init(rawValue: "axial")
    public static let radial: Self = .init(rawValue: "radial")
    public static let conic: Self = .init(rawValue: "conic")
}

public struct CAShapeLayerFillRule: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let nonZero: Self = .init(rawValue: "nonZero")
    public static let evenOdd: Self = .init(rawValue: "evenOdd")
}

public struct CAShapeLayerLineCap: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let butt: Self = .init(rawValue: "butt")
    public static let round: Self = .init(rawValue: "round")
    public static let square: Self = .init(rawValue: "square")
}

public struct CAShapeLayerLineJoin: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let miter: Self = .init(rawValue: "miter")
    public static let round: Self = .init(rawValue: "round")
    public static let bevel: Self = .init(rawValue: "bevel")
}

public struct CAMediaTimingFillMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let forwards: Self = .init(rawValue: "forwards")
    public static let backwards: Self = .init(rawValue: "backwards")
    public static let both: Self = .init(rawValue: "both")
    public static let removed: Self = .init(rawValue: "removed")
}

public struct CAMediaTimingFunctionName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let linear: Self = .init(rawValue: "linear")
    public static let easeIn: Self = .init(rawValue: "easeIn")
    public static let easeOut: Self = .init(rawValue: "easeOut")
    public static let easeInEaseOut: Self = .init(rawValue: "easeInEaseOut")
    public static let `default`: Self = .init(rawValue: "default")
}

public struct CAAnimationCalculationMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let linear: Self = .init(rawValue: "linear")
    public static let discrete: Self = .init(rawValue: "discrete")
    public static let paced: Self = .init(rawValue: "paced")
    public static let cubic: Self = .init(rawValue: "cubic")
    public static let cubicPaced: Self = .init(rawValue: "cubicPaced")
}

public struct CATransitionType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let fade: Self = .init(rawValue: "fade")
    public static let moveIn: Self = .init(rawValue: "moveIn")
    public static let push: Self = .init(rawValue: "push")
    public static let reveal: Self = .init(rawValue: "reveal")
}

public struct CATransitionSubtype: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let fromRight: Self = .init(rawValue: "fromRight")
    public static let fromLeft: Self = .init(rawValue: "fromLeft")
    public static let fromTop: Self = .init(rawValue: "fromTop")
    public static let fromBottom: Self = .init(rawValue: "fromBottom")
}
