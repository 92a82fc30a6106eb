import Combine
import SwiftUI
import UIKit

final class Basket: ObservableObject {
    @Published var count: Int = 2
}

final class BasketView: UIView, UITableViewDelegate {
    let basket: Basket = .init()
    private var subscriptions = Set<AnyCancellable>()

    var title: String { "\(basket.count) items" }

    func bind() {
        basket.$count.sink { _ in }.store(in: &subscriptions)
    }

    func showDetails() { _ = UIHostingController(rootView: Details()) }
    func load(_ url: URL) throws -> Data { try URLSession.shared.data(from: url) }
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
}

struct Details: View {
    var body: some View { Text("Details") }
}

#Preview { Details() }
