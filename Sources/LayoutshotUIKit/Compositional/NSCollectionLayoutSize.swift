import Foundation
import LayoutshotLayout

/// A part of a compositional layout. Two are equal when their contents are.
@preconcurrency @MainActor
open class _LayoutPart: NSObject, @preconcurrency NSCopying {
    /// Everything that equality looks at.
    var contents: [AnyHashable?] { [] }

    open override func copy() -> Any { InlineMainActor.value { copy(with: nil) } }

    /// Parts that cannot change are their own copies.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? _LayoutPart else { return false }
        return type(of: other) == type(of: self) && InlineMainActor.value { other.contents == contents }
    }

    open override var hash: Int { InlineMainActor.value { contents.hashValue } }
}

/// A width or a height.
open class NSCollectionLayoutDimension: _LayoutPart {
    let lowered: LayoutDimension

    /// Not for apps: it lets the factories return `Self`.
    public required init(_dimension: LayoutDimension) { lowered = _dimension }

    open class func fractionalWidth(_ fraction: CGFloat) -> Self { Self(_dimension: .fractionalWidth(fraction)) }
    open class func fractionalHeight(_ fraction: CGFloat) -> Self { Self(_dimension: .fractionalHeight(fraction)) }
    open class func absolute(_ length: CGFloat) -> Self { Self(_dimension: .absolute(length)) }
    open class func estimated(_ length: CGFloat) -> Self { Self(_dimension: .estimated(length)) }
    open class func uniformAcrossSiblings(estimate: CGFloat) -> Self {
        Self(_dimension: .uniformAcrossSiblings(estimate))
    }

    open var dimension: CGFloat { lowered.value }
    open var isFractionalWidth: Bool { lowered.referenceAxis == .horizontal }
    open var isFractionalHeight: Bool { lowered.referenceAxis == .vertical }
    open var isAbsolute: Bool { lowered.referenceAxis == nil && !isEstimated }
    open var isEstimated: Bool { lowered.isEstimated }
    open var isUniformAcrossSiblings: Bool { lowered.isUniform }

    override var contents: [AnyHashable?] { [lowered] }
}

/// A width and a height.
open class NSCollectionLayoutSize: _LayoutPart {
    public let widthDimension: NSCollectionLayoutDimension
    public let heightDimension: NSCollectionLayoutDimension

    public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
        self.widthDimension = widthDimension
        self.heightDimension = heightDimension
    }

    static var whole: NSCollectionLayoutSize {
        NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))
    }

    override var contents: [AnyHashable?] { [widthDimension, heightDimension] }
}
