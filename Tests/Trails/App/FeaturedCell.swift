import UIKit

/// A card in the trail's colour, which darkens behind its text.
final class FeaturedCell: UICollectionViewCell {
    private let shade: CAGradientLayer = .init()
    private let emblem: UIImageView = .init()
    private let nameLabel: UILabel = .init(style: .title2, color: .white)
    private let distanceLabel: UILabel = .init(style: .subheadline, color: .white)

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.layer.cornerRadius = 20
        contentView.clipsToBounds = true
        shade.colors = [UIColor.clear.cgColor, UIColor.black.withAlphaComponent(0.45).cgColor]
        contentView.layer.addSublayer(shade)
        emblem.contentMode = .scaleAspectFit
        emblem.tintColor = UIColor.white.withAlphaComponent(0.85)
        let column = UIStackView(arrangedSubviews: [emblem, nameLabel, distanceLabel])
        column.axis = .vertical
        column.alignment = .leading
        column.setCustomSpacing(36, after: emblem)
        contentView.fill(with: column, inset: 18)
        NSLayoutConstraint.activate([
            emblem.widthAnchor.constraint(equalToConstant: 48),
            emblem.heightAnchor.constraint(equalTo: emblem.widthAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        shade.frame = contentView.bounds
    }

    func show(_ trail: Trail) {
        contentView.backgroundColor = trail.color
        emblem.image = UIImage(systemName: trail.symbol)
        nameLabel.text = trail.name
        distanceLabel.text = trail.distance
    }
}
