import LayoutshotUIKit

/// A view whose intrinsic size a case states.
private final class SizedView: UIView {
    var size: CGSize = .zero

    override var intrinsicContentSize: CGSize { size }
}

extension ViewTree {
    func makeView(_ description: ViewDescription) throws -> UIView {
        if let size = description.intrinsicContentSize {
            let view = SizedView()
            view.size = CGSize(size)
            return view
        }
        switch description.class {
        case "UIView": return UIView()
        case "UICollectionViewCell": return UICollectionViewCell()
        case "UICollectionReusableView": return UICollectionReusableView()
        case "UIStackView": return try makeStack(description)
        case "UILabel": return try makeLabel(description)
        case "UIImageView": return UIImageView(image: description.image.flatMap(makeImage))
        case "UIButton": return try makeButton(description)
        case "UICollectionViewListCell": return try makeListCell(description)
        case "UISwitch": return UISwitch()
        case "UIProgressView": return UIProgressView()
        case "UIActivityIndicatorView": return UIActivityIndicatorView(style: .medium)
        default: throw CaseError("the class \(description.class) is not known")
        }
    }

    func makeFont(_ font: ViewDescription.Font) throws -> UIFont {
        if let style = font.textStyle {
            let styles: [String: UIFont.TextStyle] = [
                "largeTitle": .largeTitle, "title1": .title1, "title2": .title2, "title3": .title3,
                "headline": .headline,
                "body": .body, "callout": .callout, "subheadline": .subheadline, "footnote": .footnote,
                "caption1": .caption1, "caption2": .caption2,
            ]
            return .preferredFont(forTextStyle: try lookUp(style, in: styles))
        }
        let weights: [String: UIFont.Weight] = [
            "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
            "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
        ]
        return .systemFont(ofSize: font.size ?? 17, weight: try lookUp(font.weight ?? "regular", in: weights))
    }

    func makeImage(_ image: ViewDescription.Image) -> UIImage? {
        guard let size = image.size else { return image.systemName.flatMap { UIImage(systemName: $0) } }
        return UIGraphicsImageRenderer(size: CGSize(size)).image { _ in }
    }

    private func makeStack(_ description: ViewDescription) throws -> UIStackView {
        let stack = UIStackView()
        let alignment: String = description.alignment ?? "fill"
        stack.axis = try named(description.axis ?? "horizontal")
        stack.distribution = try named(description.distribution ?? "fill")
        stack.alignment = try ["top": .top, "bottom": .bottom][alignment] ?? named(alignment)
        stack.spacing = description.spacing.map { $0.points ?? UIStackView.spacingUseSystem } ?? 0
        stack.isLayoutMarginsRelativeArrangement = description.isLayoutMarginsRelativeArrangement ?? false
        stack.isBaselineRelativeArrangement = description.isBaselineRelativeArrangement ?? false
        return stack
    }

    private func makeLabel(_ description: ViewDescription) throws -> UILabel {
        let label = UILabel()
        label.text = description.text
        if let font = description.font { label.font = try makeFont(font) }
        label.numberOfLines = description.numberOfLines ?? 1
        label.adjustsFontSizeToFitWidth = description.adjustsFontSizeToFitWidth ?? false
        label.minimumScaleFactor = description.minimumScaleFactor ?? 0
        label.preferredMaxLayoutWidth = description.preferredMaxLayoutWidth ?? 0
        return label
    }
}
