import Foundation
import LayoutshotLayout

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
    NSCollectionLayoutSection?

/// What holds for the whole of a compositional layout.
open class UICollectionViewCompositionalLayoutConfiguration: _LayoutPart {
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    open var interSectionSpacing: CGFloat = 0
    open var contentInsetsReference: UIContentInsetsReference = .safeArea
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

    open override func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    func duplicate() -> UICollectionViewCompositionalLayoutConfiguration {
        let copy = UICollectionViewCompositionalLayoutConfiguration()
        copy.scrollDirection = scrollDirection
        copy.interSectionSpacing = interSectionSpacing
        copy.contentInsetsReference = contentInsetsReference
        copy.boundarySupplementaryItems = boundarySupplementaryItems.map { $0.duplicate() }
        return copy
    }

    override var contents: [AnyHashable?] {
        [scrollDirection, interSectionSpacing, contentInsetsReference, boundarySupplementaryItems]
    }
}

/// Sections of groups of items, laid out by the engine that scene files use.
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    private let sectionProvider: UICollectionViewCompositionalLayoutSectionProvider
    private var settings: UICollectionViewCompositionalLayoutConfiguration

    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration
    ) {
        self.sectionProvider = sectionProvider
        settings = configuration.duplicate()
        super.init()
    }

    // All four are designated, as in UIKit, so that a subclass may call any of them.
    public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
        self.sectionProvider = sectionProvider
        settings = UICollectionViewCompositionalLayoutConfiguration()
        super.init()
    }

    public init(section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration) {
        sectionProvider = Self.always(section)
        settings = configuration.duplicate()
        super.init()
    }

    public init(section: NSCollectionLayoutSection) {
        sectionProvider = Self.always(section)
        settings = UICollectionViewCompositionalLayoutConfiguration()
        super.init()
    }

    public required init?(coder: NSCoder) { nil }

    /// A copy, as in UIKit: changing it in place does nothing, so assign it.
    open var configuration: UICollectionViewCompositionalLayoutConfiguration {
        get { settings.duplicate() }
        set {
            settings = newValue.duplicate()
            if attachedView != nil { invalidateLayout() }
        }
    }

    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if !context.isForScrolling { engineSlot.engine = nil }
        super.invalidateLayout(with: context)
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size != attachedView?.bounds.size
    }

    override var declaredAxis: Axis? { settings.scrollDirection.lowered }
    override var isMeasuredByEngine: Bool { true }

    override func engineLayout(in view: UICollectionView) throws -> (any Layout)? {
        let lowering = Lowering(host: view.host, slot: engineSlot)
        let provider = Confined<UICollectionViewCompositionalLayoutSectionProvider>(value: sectionProvider)
        return CompositionalLayout(
            scrollDirection: settings.scrollDirection.lowered, interSectionSpacing: settings.interSectionSpacing,
            contentInsetsReference: settings.contentInsetsReference.lowered,
            boundarySupplementaryItems: settings.boundarySupplementaryItems.map(lowering.boundaryItem)
        ) { index, environment in
            try lowering.host.run {
                try provider.value(index, ProvidedEnvironment(environment)).map { try lowering.section($0, at: index) }
            }
        }
    }

    private static func always(_ section: NSCollectionLayoutSection)
        -> UICollectionViewCompositionalLayoutSectionProvider
    {
        let copy: NSCollectionLayoutSection = section.duplicate()
        return { _, _ in copy }
    }
}
