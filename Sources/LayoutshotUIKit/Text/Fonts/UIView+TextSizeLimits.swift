import Foundation

extension UIView {
    public var minimumContentSizeCategory: UIContentSizeCategory? {
        get { traitState.textSizeLimits.least }
        set { changeTraits(if: true) { traitState.textSizeLimits.least = newValue } }
    }

    public var maximumContentSizeCategory: UIContentSizeCategory? {
        get { traitState.textSizeLimits.greatest }
        set { changeTraits(if: true) { traitState.textSizeLimits.greatest = newValue } }
    }

    /// `overrides`, with a text size that is within this view's limits.
    func limitingTextSize(in overrides: UITraitOverrides?) -> UITraitOverrides? {
        let (least, greatest) = traitState.textSizeLimits
        guard least != nil || greatest != nil else { return overrides }
        var size: UIContentSizeCategory = UITraitCollection(base: host.variant.traits, overrides: overrides)
            .preferredContentSizeCategory
        if let least { size = max(size, least) }
        if let greatest, greatest != .unspecified { size = min(size, greatest) }
        var limited: UITraitOverrides = overrides ?? UITraitOverrides()
        limited.preferredContentSizeCategory = size
        return limited
    }
}
