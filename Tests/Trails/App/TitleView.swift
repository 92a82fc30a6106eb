import UIKit

final class TitleView: UICollectionReusableView {
    let label: UILabel = .init(style: .title3, color: .label)

    override init(frame: CGRect) {
        super.init(frame: frame)
        fill(with: label, inset: 4)
    }

    required init?(coder: NSCoder) { nil }
}
