import UIKit

final class TrailCell: UICollectionViewCell {
    private let icon: UIImageView = .init()
    private let nameLabel: UILabel = .init(style: .headline, color: .label)
    private let summaryLabel: UILabel = .init(style: .subheadline, color: .secondaryLabel)

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = .secondarySystemGroupedBackground
        contentView.layer.cornerRadius = 16
        icon.contentMode = .scaleAspectFit
        icon.widthAnchor.constraint(equalToConstant: 30).isActive = true
        icon.heightAnchor.constraint(equalToConstant: 30).isActive = true
        let texts = UIStackView(arrangedSubviews: [nameLabel, summaryLabel])
        texts.axis = .vertical
        let row = UIStackView(arrangedSubviews: [icon, texts])
        row.alignment = .center
        row.spacing = 14
        contentView.fill(with: row, inset: 14)
    }

    required init?(coder: NSCoder) { nil }

    func show(_ trail: Trail) {
        icon.image = UIImage(systemName: trail.symbol)
        icon.tintColor = trail.color
        nameLabel.text = trail.name
        summaryLabel.text = trail.summary
    }
}
