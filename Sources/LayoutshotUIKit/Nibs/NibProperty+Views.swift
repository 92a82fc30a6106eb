import Foundation

extension NibProperty {
    static let ofViews: [NibProperty] = ofPlainViews + ofStacks + ofScrollViews + ofCollections

    private static let ofPlainViews: [NibProperty] = [
        // A subclass's observers of `bounds` do not hear of this, and may rely on outlets that are not set yet.
        .init("frame", \UIView.backing.frame) { $0.rect },
        .init("autoresizingMask", \UIView.autoresizingMask) { $0.autoresizingMask },
        .init("autoresizesSubviews", \UIView.autoresizesSubviews),
        .init("hidden", \UIView.isHidden),
        .init("alpha", \UIView.alpha),
        .init("tag", \UIView.tag),
        .init("clipsSubviews", \UIView.clipsToBounds),
        .init("userInteractionEnabled", \UIView.isUserInteractionEnabled),
        .init("contentMode", \UIView.contentMode) { $0.text == "TopLeft" ? .topLeft : $0.choice() },
        .init("semanticContentAttribute", \UIView.semanticContentAttribute),
        .init("backgroundColor", \UIView.backgroundColor),
        .init("tintColor", \UIView.tintColor),
        .init("preservesSuperviewLayoutMargins", \UIView.preservesSuperviewLayoutMargins),
        .init("insetsLayoutMarginsFromSafeArea", \UIView.insetsLayoutMarginsFromSafeArea),
        // A stack view with margins of its own arranges its views within them.
        .init("layoutMargins") {
            $0.insets
        } set: { (view: UIView, margins: UIEdgeInsets) in
            view.layoutMargins = margins
            (view as? UIStackView)?.isLayoutMarginsRelativeArrangement = true
        },
        .init("directionalLayoutMargins") {
            $0.directionalInsets
        } set: {
            (view: UIView, margins: NSDirectionalEdgeInsets) in
            view.directionalLayoutMargins = margins
            (view as? UIStackView)?.isLayoutMarginsRelativeArrangement = true
        },
        .init("horizontalHuggingPriority", \UIView.autoLayout.hugging.horizontal) { $0.priority },
        .init("verticalHuggingPriority", \UIView.autoLayout.hugging.vertical) { $0.priority },
        .init("horizontalCompressionResistancePriority", \UIView.autoLayout.resistance.horizontal) { $0.priority },
        .init("verticalCompressionResistancePriority", \UIView.autoLayout.resistance.vertical) { $0.priority },
        .init("accessibilityConfiguration") {
            $0.element
        } set: { (view: UIView, settings: NibElement) in
            view.accessibilityIdentifier = settings["identifier"]
            view.accessibilityLabel = settings["label"]
        },
    ]

    private static let ofStacks: [NibProperty] = [
        .init("axis", \UIStackView.axis),
        .init("distribution", \UIStackView.distribution),
        .init("alignment", \UIStackView.alignment) {
            $0.text == "top" ? .top : $0.text == "bottom" ? .bottom : $0.choice()
        },
        .init("spacing", \UIStackView.spacing),
        .init("spacingType", \UIStackView.spacing) { $0.text == "standard" ? UIStackView.spacingUseSystem : nil },
        .init("baselineRelativeArrangement", \UIStackView.isBaselineRelativeArrangement),
    ]

    private static let ofScrollViews: [NibProperty] = [
        .init("scrollEnabled", \UIScrollView.isScrollEnabled),
        .init("pagingEnabled", \UIScrollView.isPagingEnabled),
        .init("bounces", \UIScrollView.bounces),
        .init("alwaysBounceVertical", \UIScrollView.alwaysBounceVertical),
        .init("alwaysBounceHorizontal", \UIScrollView.alwaysBounceHorizontal),
        .init("showsHorizontalScrollIndicator", \UIScrollView.showsHorizontalScrollIndicator),
        .init("showsVerticalScrollIndicator", \UIScrollView.showsVerticalScrollIndicator),
        .init("indicatorStyle", \UIScrollView.indicatorStyle),
        .init("contentInset", \UIScrollView.contentInset),
        .init("scrollIndicatorInsets", \UIScrollView.scrollIndicatorInsets),
        .init("contentInsetAdjustmentBehavior", \UIScrollView.contentInsetAdjustmentBehavior),
    ]

    private static let ofCollections: [NibProperty] = [
        .init("reuseIdentifier", \UICollectionReusableView.reuseIdentifier),
        .init("allowsSelection", \UICollectionView.allowsSelection),
        .init("allowsMultipleSelection", \UICollectionView.allowsMultipleSelection),
        .init("scrollDirection", \UICollectionViewFlowLayout.scrollDirection),
        .init("minimumLineSpacing", \UICollectionViewFlowLayout.minimumLineSpacing),
        .init("minimumInteritemSpacing", \UICollectionViewFlowLayout.minimumInteritemSpacing),
        .init("itemSize", \UICollectionViewFlowLayout.itemSize),
        .init("estimatedItemSize", \UICollectionViewFlowLayout.estimatedItemSize),
        .init("automaticEstimatedItemSize", \UICollectionViewFlowLayout.estimatedItemSize) {
            $0.flag == true ? UICollectionViewFlowLayout.automaticSize : .zero
        },
        .init("headerReferenceSize", \UICollectionViewFlowLayout.headerReferenceSize),
        .init("footerReferenceSize", \UICollectionViewFlowLayout.footerReferenceSize),
        .init("sectionInset", \UICollectionViewFlowLayout.sectionInset),
        .init("sectionInsetReference", \UICollectionViewFlowLayout.sectionInsetReference) {
            ["contentInset": .fromContentInset, "safeArea": .fromSafeArea, "layoutMargins": .fromLayoutMargins][$0.text]
        },
    ]
}
