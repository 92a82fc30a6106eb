import Foundation

/// A movement of a symbol. Pictures show the symbol at rest, so only the effects that end where they began exist here.
public struct SymbolEffect: Hashable, Sendable {
    public static let bounce: Self = .init()
    public static let pulse: Self = .init()
    public static let variableColor: Self = .init()
    public static let wiggle: Self = .init()
    public static let breathe: Self = .init()
    public static let rotate: Self = .init()
    public static let replace: Self = .init()
    public static let automatic: Self = .init()

    public var up: Self { self }
    public var down: Self { self }
    public var downUp: Self { self }
    public var upUp: Self { self }
    public var offUp: Self { self }
    public var byLayer: Self { self }
    public var wholeSymbol: Self { self }
    public var iterative: Self { self }
    public var cumulative: Self { self }
    public var reversing: Self { self }
    public var nonReversing: Self { self }
    public var dimInactiveLayers: Self { self }
    public var hideInactiveLayers: Self { self }
}

public struct SymbolEffectOptions: Hashable, Sendable {
    public static let `default`: Self = .init()
    public static let repeating: Self = .init()
    public static let nonRepeating: Self = .init()

    public var repeating: Self { self }
    public var nonRepeating: Self { self }

    public static func speed(_ speed: Double) -> Self { Self() }
    public static func `repeat`(_ count: Int?) -> Self { Self() }
    public func speed(_ speed: Double) -> Self { self }
    public func `repeat`(_ count: Int?) -> Self { self }
}

extension UIImageView {
    public func addSymbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true)
    {}
    public func removeAllSymbolEffects(options: SymbolEffectOptions = .default, animated: Bool = true) {}

    public func removeSymbolEffect(
        ofType effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true
    ) {}

    public func setSymbolImage(
        _ image: UIImage, contentTransition: SymbolEffect, options: SymbolEffectOptions = .default
    ) {
        self.image = image
    }
}
